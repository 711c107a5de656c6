"""What the falling-piece games share: shapes, steering, gravity and the lock delay."""
