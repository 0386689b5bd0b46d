"""Generated training data: styles, imaginary writers, doodles and augmentation."""
