"""Reading and editing Kubernetes objects without unpacking them."""
