"""What a build needs of MkDocs and of the disk, around the rendered book."""
