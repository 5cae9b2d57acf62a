package app.gachamate;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertTrue;
import static org.robolectric.Shadows.shadowOf;

import android.app.Activity;
import android.content.DialogInterface;
import android.content.Intent;
import android.graphics.Insets;
import android.media.AudioManager;
import android.net.Uri;
import android.os.Looper;
import android.os.Process;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.ViewGroup;
import android.view.WindowInsets;
import java.io.File;
import java.nio.file.Files;
import java.time.Duration;
import java.util.List;
import org.junit.Before;
import org.junit.Test;
import org.junit.runner.RunWith;
import org.robolectric.Robolectric;
import org.robolectric.RobolectricTestRunner;
import org.robolectric.RuntimeEnvironment;
import org.robolectric.android.controller.ActivityController;
import org.robolectric.annotation.Config;
import org.robolectric.shadows.ShadowAlertDialog;
import org.robolectric.shadows.ShadowChoreographer;
import org.robolectric.shadows.ShadowProcess;

/** On the oldest Android that the game runs on, and on one with every newer way that it uses. */
@RunWith(RobolectricTestRunner.class)
@Config(
    sdk = {28, 34},
    manifest = Config.NONE,
    qualifiers = "xxhdpi",
    instrumentedPackages = {"app.gachamate", "quad_native"},
    shadows = {Library.Miniquad.class, Library.Own.class})
public class MainActivityTest {
  private ActivityController<MainActivity> controller;
  private MainActivity activity;
  private GameView view;
  private List<String> launch;

  @Before
  public void launch() {
    ShadowChoreographer.setPaused(true);
    Library.takeCalls();
    Library.refusals = 0;
    controller = Robolectric.buildActivity(MainActivity.class).create().start().resume();
    activity = controller.get();
    activity.setFullScreen(true);
    view = (GameView) activity.<ViewGroup>findViewById(android.R.id.content).getChildAt(0);
    showSurface();
    launch = callsWithin(50);
  }

  private void showSurface() {
    view.surfaceCreated(view.getHolder());
    view.surfaceChanged(view.getHolder(), 0, 1080, 2400);
  }

  private static List<String> callsWithin(int milliseconds) {
    for (int passed = 0; passed < milliseconds; passed++) {
      shadowOf(Looper.getMainLooper()).idleFor(Duration.ofMillis(1));
    }
    return Library.takeCalls();
  }

  private void touch(int action) {
    view.dispatchTouchEvent(MotionEvent.obtain(0, 0, action, 30, 60, 0));
  }

  private void choose(String action, File file) {
    Intent picker = shadowOf(activity).getNextStartedActivityForResult().intent;
    assertEquals(action, picker.getAction());
    shadowOf(activity).receiveResult(picker, Activity.RESULT_OK, new Intent().setData(Uri.fromFile(file)));
  }

  @Test
  public void theGameStartsKnowingItsDensityAndResumesOnlyOnceItHasASurface() {
    String metrics = "density 3.0 insets [0, 0, 0, 0]";
    assertEquals(List.of(metrics, "create", "surface", "size 1080x2400", "resume", "frame"), launch);
    assertEquals(activity.getFilesDir(), new File(new String(activity.saveFolder(), UTF_8)).getParentFile());
  }

  @Test
  public void inTheBackgroundItDrawsOneLastFrameAndThenNone() {
    Library.refusals = 1;
    controller.pause();
    assertEquals(List.of("pause", "frame"), callsWithin(100));
    view.surfaceDestroyed(view.getHolder());
    controller.stop();
    activity.requestFrame(0);
    assertEquals(List.of("no surface"), callsWithin(500));

    controller.restart().resume();
    assertEquals(List.of(), callsWithin(100));
    showSurface();
    assertEquals(List.of("surface", "size 1080x2400", "resume", "frame"), callsWithin(100));
  }

  @Test
  public void noFrameIsAskedForAfterASuddenLossOfTheSurface() {
    activity.requestFrame(100);
    view.surfaceDestroyed(view.getHolder());
    assertEquals(List.of("pause", "frame", "no surface"), callsWithin(500));
  }

  @Test
  public void destroyingItEndsTheProcess() {
    controller.pause().stop().destroy();
    assertTrue(Library.takeCalls().contains("destroy"));
    assertTrue(ShadowProcess.wasKilled(Process.myPid()));
  }

  @Test
  public void aSlowFrameWaitsButATouchDoesNot() {
    activity.requestFrame(100);
    assertEquals(List.of(), callsWithin(80));
    assertEquals(List.of("frame"), callsWithin(80));

    activity.requestFrame(100);
    touch(MotionEvent.ACTION_DOWN);
    touch(MotionEvent.ACTION_CANCEL);
    assertEquals(List.of("touch 2 at 30.0,60.0", "touch 3 at 30.0,60.0", "frame"), callsWithin(40));
    assertEquals(List.of(), callsWithin(500));
  }

  @Test
  public void backGoesToTheGameAndVolumeToTheSystem() {
    assertFalse(view.dispatchKeyEvent(new KeyEvent(KeyEvent.ACTION_DOWN, KeyEvent.KEYCODE_VOLUME_UP)));
    assertEquals(AudioManager.STREAM_MUSIC, activity.getVolumeControlStream());
    activity.onBackPressed();
    assertEquals(List.of("key " + KeyEvent.KEYCODE_BACK, "frame"), callsWithin(50));
    assertFalse(activity.isFinishing());
  }

  @Test
  public void aRotationOrANewDensityReachesTheSameGame() {
    RuntimeEnvironment.setQualifiers("land-xhdpi");
    activity.onConfigurationChanged(activity.getResources().getConfiguration());
    view.surfaceChanged(view.getHolder(), 0, 2400, 1080);
    assertEquals(List.of("density 2.0 insets [0, 0, 0, 0]", "size 2400x1080", "frame"), callsWithin(50));
  }

  @Test
  @Config(sdk = 34)
  public void aCutoutIsPassedOn() {
    WindowInsets.Builder insets = new WindowInsets.Builder();
    view.dispatchApplyWindowInsets(insets.setInsets(WindowInsets.Type.displayCutout(), Insets.of(0, 96, 0, 0)).build());
    assertEquals(List.of("density 3.0 insets [0, 96, 0, 0]", "frame"), callsWithin(50));
  }

  @Test
  public void whatIsCopiedCanBePasted() {
    activity.copy("♞ 1. e4 💎".getBytes(UTF_8));
    activity.requestPaste();
    assertEquals(List.of("paste ♞ 1. e4 💎", "frame"), callsWithin(50));
  }

  @Test
  public void textIsWrittenInTheSystemsDialog() {
    activity.askForText("Comment".getBytes(UTF_8), "Très bien".getBytes(UTF_8));
    ShadowAlertDialog.getLatestAlertDialog().getButton(DialogInterface.BUTTON_POSITIVE).performClick();
    assertEquals(List.of("written Très bien", "frame"), callsWithin(50));
  }

  @Test
  public void aFileGoesOutAndComesBackThroughThePicker() throws Exception {
    File file = new File(activity.getFilesDir(), "game.pgn");
    Files.writeString(file.toPath(), "a longer file that was there before");
    activity.offerFile("game.pgn".getBytes(UTF_8), "1. e4 *".getBytes(UTF_8));
    choose(Intent.ACTION_CREATE_DOCUMENT, file);
    assertEquals("notice saved game.pgn", Library.awaitCall());

    activity.pickFile();
    choose(Intent.ACTION_OPEN_DOCUMENT, file);
    assertEquals("file 1. e4 *", Library.awaitCall());

    activity.pickFile();
    choose(Intent.ACTION_OPEN_DOCUMENT, new File(activity.getFilesDir(), "gone.pgn"));
    assertTrue(Library.awaitCall().startsWith("notice not-read"));
  }
}
