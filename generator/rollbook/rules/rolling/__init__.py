"""What rolls of every sort share: their dice, their results and their odds."""
