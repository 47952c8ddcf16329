"""Who shares the device. Their names stay in the browser."""
