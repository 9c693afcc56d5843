"""Booklets and cards as PDF: HTML becomes elements, Typst measures them, pages are filled, and Typst draws those."""
