package app.gachamate;

/** The game's own entry points, in game/src/shell/android/natives.rs. Text is UTF-8, and nothing is null. */
final class Game {
  private Game() {}

  /** Has the game draw a frame. Returns false, and does nothing, if the last one asked for has not begun. */
  static native boolean scheduleFrame();

  /** The insets are in physical pixels. */
  static native void setMetrics(float density, int left, int top, int right, int bottom);

  static native void paste(byte[] text);

  static native void written(byte[] text);

  /** The ids are those of `Notice::named` in game/src/input.rs. */
  static native void notice(byte[] id, byte[] detail);

  static native void openFile(byte[] name, byte[] contents);
}
