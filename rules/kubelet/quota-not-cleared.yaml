title: The kubelet had no disk quota to clear on a volume
role: harmless
when:
  log: { contains: 'clearQuota called, but quotas disabled' }
explanation: >-
  The kubelet tries to release a file system quota whenever it removes an emptyDir, Secret or ConfigMap
  volume, even where quotas are not in use. The volume is removed all the same.
references:
  - https://github.com/k3s-io/k3s/issues/9095
samples:
  fires:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Warning: Failed to clear quota on /var/lib/kubelet/pods/77aa/volumes/kubernetes.io~configmap/settings: clearQuota called, but quotas disabled
  quiet:
    - component: kubelet
      log: |
        W0312 10:05:00.204518    1412 kubelet.go:1400] Warning: Failed to clear quota on /var/lib/kubelet/pods/77aa/volumes/kubernetes.io~empty-dir/cache: read-only file system
