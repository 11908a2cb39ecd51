title: The controller manager met nodes before it had finished loading them
role: harmless
when:
  log: { contains: [Failed to update statusUpdateNeeded field in actual state of world, Missing timestamp for Node] }
explanation: >-
  A controller manager that has just become leader, or sees a new node, logs these once for each node while it fills
  its caches.
references:
  - https://github.com/kubernetes/kubernetes/issues/89132
samples:
  fires:
    - component: kube-controller-manager
      log: |
        W0312 10:05:00.420675       1 node_lifecycle_controller.go:1048] Missing timestamp for Node node-a. Assuming now as a timestamp.
  quiet:
    - component: kube-controller-manager
      log: |
        I0312 10:05:00.600346       1 node_lifecycle_controller.go:1092] node node-a hasn't been updated for 40.01s
