package app.gachamate;

import android.content.Context;
import android.view.KeyEvent;
import android.view.MotionEvent;
import android.view.SurfaceHolder;
import android.view.SurfaceView;
import quad_native.QuadNative;

/** The surface that the game draws on, and the touches and keys that land on it. */
final class GameView extends SurfaceView implements SurfaceHolder.Callback {
  private final FramePacer pacer;

  GameView(Context context, FramePacer pacer) {
    super(context);
    this.pacer = pacer;
    getHolder().addCallback(this);
    setFocusableInTouchMode(true);
    setDefaultFocusHighlightEnabled(false);
    setContentDescription("Gachamate");
  }

  @Override
  public void surfaceCreated(SurfaceHolder holder) {
    QuadNative.surfaceOnSurfaceCreated(holder.getSurface());
  }

  @Override
  public void surfaceChanged(SurfaceHolder holder, int format, int width, int height) {
    QuadNative.surfaceOnSurfaceChanged(holder.getSurface(), width, height);
    // miniquad drops whatever it is told before its first size.
    pacer.gainSurface();
  }

  @Override
  public void surfaceDestroyed(SurfaceHolder holder) {
    pacer.loseSurface();
    QuadNative.surfaceOnSurfaceDestroyed();
  }

  @Override
  public boolean onTouchEvent(MotionEvent event) {
    switch (event.getActionMasked()) {
      case MotionEvent.ACTION_DOWN:
      case MotionEvent.ACTION_POINTER_DOWN:
        sendTouch(event, event.getActionIndex(), QuadNative.TOUCH_STARTED);
        break;
      case MotionEvent.ACTION_UP:
      case MotionEvent.ACTION_POINTER_UP:
        sendTouch(event, event.getActionIndex(), QuadNative.TOUCH_ENDED);
        break;
      case MotionEvent.ACTION_MOVE:
        sendEveryTouch(event, QuadNative.TOUCH_MOVED);
        break;
      case MotionEvent.ACTION_CANCEL:
        sendEveryTouch(event, QuadNative.TOUCH_CANCELLED);
        break;
      default:
        return false;
    }
    pacer.request(0);
    return true;
  }

  /** Volume, Back and the other keys of the system are left to it. */
  @Override
  public boolean onKeyDown(int keyCode, KeyEvent event) {
    if (event.isSystem()) {
      return false;
    }
    // miniquad cannot be told that a key is repeating, and only the arrows should.
    boolean arrow = keyCode >= KeyEvent.KEYCODE_DPAD_UP && keyCode <= KeyEvent.KEYCODE_DPAD_RIGHT;
    if (event.getRepeatCount() == 0 || arrow) {
      QuadNative.surfaceOnKeyDown(keyCode);
      if (event.getUnicodeChar() > 0) {
        QuadNative.surfaceOnCharacter(event.getUnicodeChar());
      }
      pacer.request(0);
    }
    return true;
  }

  @Override
  public boolean onKeyUp(int keyCode, KeyEvent event) {
    if (event.isSystem()) {
      return false;
    }
    QuadNative.surfaceOnKeyUp(keyCode);
    return true;
  }

  private static void sendEveryTouch(MotionEvent event, int phase) {
    for (int index = 0; index < event.getPointerCount(); index++) {
      sendTouch(event, index, phase);
    }
  }

  private static void sendTouch(MotionEvent event, int index, int phase) {
    QuadNative.surfaceOnTouch(event.getPointerId(index), phase, event.getX(index), event.getY(index));
  }
}
