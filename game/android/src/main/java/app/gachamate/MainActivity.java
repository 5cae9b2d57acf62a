package app.gachamate;

import static java.nio.charset.StandardCharsets.UTF_8;

import android.app.Activity;
import android.app.AlertDialog;
import android.content.ClipData;
import android.content.ClipboardManager;
import android.content.Intent;
import android.content.res.Configuration;
import android.graphics.Rect;
import android.media.AudioManager;
import android.os.Build;
import android.os.Bundle;
import android.os.Process;
import android.provider.Settings;
import android.view.KeyEvent;
import android.widget.EditText;
import android.window.OnBackInvokedDispatcher;
import java.io.File;
import java.util.TimeZone;
import quad_native.QuadNative;

/** Hosts the game. Its public methods that override nothing are called from Rust, on the game's thread. */
public final class MainActivity extends Activity {
  private final FramePacer pacer = new FramePacer();
  private final Documents documents = new Documents(this, () -> requestFrame(0));
  private Rect covered = new Rect();
  private GameView view;

  @Override
  protected void onCreate(Bundle state) {
    super.onCreate(state);
    System.loadLibrary("gachamate");
    setVolumeControlStream(AudioManager.STREAM_MUSIC);
    view = new GameView(this, pacer);
    view.setOnApplyWindowInsetsListener(
        (ignored, insets) -> {
          covered = Screen.covered(insets);
          sendMetrics();
          return insets;
        });
    setContentView(view);
    view.requestFocus();
    if (Build.VERSION.SDK_INT >= Build.VERSION_CODES.TIRAMISU) {
      PredictiveBack.register(this);
    }
    sendMetrics();
    QuadNative.activityOnCreate(this);
  }

  @Override
  protected void onResume() {
    super.onResume();
    pacer.resume();
  }

  @Override
  protected void onPause() {
    pacer.pause();
    super.onPause();
  }

  @Override
  protected void onDestroy() {
    QuadNative.activityOnDestroy();
    super.onDestroy();
    // The game can start only once in a process, and it has saved every change as it went.
    Process.killProcess(Process.myPid());
  }

  @Override
  public void onConfigurationChanged(Configuration configuration) {
    super.onConfigurationChanged(configuration);
    sendMetrics();
  }

  @Override
  @SuppressWarnings("deprecation") // Up to Android 15, Back still arrives here.
  public void onBackPressed() {
    QuadNative.surfaceOnKeyDown(KeyEvent.KEYCODE_BACK);
    QuadNative.surfaceOnKeyUp(KeyEvent.KEYCODE_BACK);
    pacer.request(0);
  }

  @Override
  protected void onActivityResult(int request, int result, Intent data) {
    if (result == RESULT_OK && data != null && data.getData() != null) {
      documents.chosen(request, data.getData());
    }
  }

  private void sendMetrics() {
    float density = getResources().getDisplayMetrics().density;
    Game.setMetrics(density, covered.left, covered.top, covered.right, covered.bottom);
    pacer.request(0);
  }

  public byte[] saveFolder() {
    return new File(getFilesDir(), "save").getPath().getBytes(UTF_8);
  }

  public int sampleCount() {
    return Screen.sampleCount();
  }

  public int secondsEast() {
    return TimeZone.getDefault().getOffset(System.currentTimeMillis()) / 1000;
  }

  /** "Remove animations", among the accessibility settings, sets this scale to zero. */
  public boolean prefersReducedMotion() {
    return Settings.Global.getFloat(getContentResolver(), Settings.Global.ANIMATOR_DURATION_SCALE, 1) == 0;
  }

  public byte[] languages() {
    return android.os.LocaleList.getDefault().toLanguageTags().getBytes(java.nio.charset.StandardCharsets.UTF_8);
  }

  public boolean isMusicActive() {
    return ((android.media.AudioManager) getSystemService(AUDIO_SERVICE)).isMusicActive();
  }

  public void requestFrame(int delayMilliseconds) {
    runOnUiThread(() -> pacer.request(delayMilliseconds));
  }

  public void announce(byte[] text) {
    runOnUiThread(() -> view.announceForAccessibility(new String(text, UTF_8)));
  }

  public void copy(byte[] text) {
    setClipboardText(new String(text, UTF_8));
  }

  public void requestPaste() {
    Game.paste(getClipboardText().getBytes(UTF_8));
    requestFrame(0);
  }

  public void askForText(byte[] label, byte[] text) {
    runOnUiThread(() -> {
      EditText field = new EditText(this);
      field.setText(new String(text, UTF_8));
      field.requestFocus();
      new AlertDialog.Builder(this)
          .setTitle(new String(label, UTF_8))
          .setView(field)
          .setNegativeButton(android.R.string.cancel, null)
          .setPositiveButton(android.R.string.ok, (dialog, button) -> {
            Game.written(field.getText().toString().getBytes(UTF_8));
            requestFrame(0);
          })
          .show();
    });
  }

  public void pickFile() {
    runOnUiThread(documents::pick);
  }

  public void offerFile(byte[] name, byte[] contents) {
    runOnUiThread(() -> documents.offer(new String(name, UTF_8), contents));
  }

  public void leave() {
    runOnUiThread(() -> moveTaskToBack(true));
  }

  // The rest are miniquad's.

  public void setFullScreen(boolean fullScreen) {
    if (fullScreen) {
      runOnUiThread(() -> Screen.fill(getWindow()));
    }
  }

  public void showKeyboard(boolean show) {
    // The game has no text field.
  }

  public String getClipboardText() {
    ClipData clip = getSystemService(ClipboardManager.class).getPrimaryClip();
    return clip == null || clip.getItemCount() == 0 ? "" : clip.getItemAt(0).coerceToText(this).toString();
  }

  public void setClipboardText(String text) {
    ClipData clip = ClipData.newPlainText("Gachamate", text);
    runOnUiThread(() -> getSystemService(ClipboardManager.class).setPrimaryClip(clip));
  }

  /** A class of its own, so that older systems never load what they lack. */
  private static final class PredictiveBack {
    private PredictiveBack() {}

    static void register(MainActivity activity) {
      activity
          .getOnBackInvokedDispatcher()
          .registerOnBackInvokedCallback(OnBackInvokedDispatcher.PRIORITY_DEFAULT, activity::onBackPressed);
    }
  }
}
