"""Result cards: a game as a picture, or as text."""
