"""From keys, the pointer and fingers to the controls of the scene on top."""
