"""The games. Each stands behind `engine.game.Game`, and none imports another."""
