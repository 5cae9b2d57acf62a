package app.gachamate;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.content.ActivityNotFoundException;
import android.content.Intent;
import android.database.Cursor;
import android.net.Uri;
import android.provider.OpenableColumns;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Import and export through the system's picker, which needs no permission. */
final class Documents {
  private static final int OPEN = 1;
  private static final int KEEP = 2;
  private static final int LARGEST_FILE_MEGABYTES = 512;

  private final Activity activity;
  private final Runnable wakeGame;

  Documents(Activity activity, Runnable wakeGame) {
    this.activity = activity;
    this.wakeGame = wakeGame;
  }

  void pick() {
    // Phones have no type for a .pgn, and would grey it out under any narrower one.
    showPicker(new Intent(Intent.ACTION_OPEN_DOCUMENT).setType("*/*"), OPEN);
  }

  void offer(String name, byte[] contents) {
    try {
      Files.write(outgoing(), contents);
    } catch (IOException error) {
      notice("not-saved", error.getMessage());
      return;
    }
    Intent intent = new Intent(Intent.ACTION_CREATE_DOCUMENT).setType("application/octet-stream");
    showPicker(intent.putExtra(Intent.EXTRA_TITLE, name), KEEP);
  }

  /** The document may be in the cloud, so it is read or written off the main thread. */
  void chosen(int request, Uri document) {
    new Thread(() -> transfer(request, document), "documents").start();
  }

  /** A file, because the system may end the game while the picker is up. */
  private Path outgoing() {
    return activity.getCacheDir().toPath().resolve("outgoing");
  }

  private void showPicker(Intent intent, int request) {
    try {
      activity.startActivityForResult(intent.addCategory(Intent.CATEGORY_OPENABLE), request);
    } catch (ActivityNotFoundException error) {
      notice("no-file-picker", "");
    }
  }

  private void transfer(int request, Uri document) {
    try {
      if (request == OPEN) {
        open(document);
      } else {
        write(document);
        notice("saved", name(document));
      }
    } catch (IOException | RuntimeException error) {
      // Another app serves the document, and any of its exceptions can arrive here.
      notice(request == OPEN ? "not-read" : "not-saved", error.getMessage());
    } catch (OutOfMemoryError error) {
      notice("out-of-memory", "");
    }
  }

  private void open(Uri document) throws IOException {
    try (InputStream input = activity.getContentResolver().openInputStream(document)) {
      ByteArrayOutputStream contents = new ByteArrayOutputStream();
      byte[] chunk = new byte[1 << 16];
      for (int length = input.read(chunk); length >= 0; length = input.read(chunk)) {
        if (contents.size() + length > LARGEST_FILE_MEGABYTES << 20) {
          notice("too-large", name(document));
          return;
        }
        contents.write(chunk, 0, length);
      }
      Game.openFile(name(document).getBytes(UTF_8), contents.toByteArray());
      wakeGame.run();
    }
  }

  private void write(Uri document) throws IOException {
    byte[] contents = Files.readAllBytes(outgoing());
    // Without the "t", the end of a longer file that is being replaced would remain.
    try (OutputStream output = activity.getContentResolver().openOutputStream(document, "wt")) {
      output.write(contents);
    }
    Files.delete(outgoing());
  }

  private String name(Uri document) {
    String[] columns = {OpenableColumns.DISPLAY_NAME};
    try (Cursor row = activity.getContentResolver().query(document, columns, null, null, null)) {
      return row != null && row.moveToFirst() && !row.isNull(0) ? row.getString(0) : document.getLastPathSegment();
    }
  }

  private void notice(String id, String detail) {
    Game.notice(id.getBytes(UTF_8), (detail == null ? "" : detail).getBytes(UTF_8));
    wakeGame.run();
  }
}
