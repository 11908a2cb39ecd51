title: A claim waits for a pod to use it
role: harmless
when:
  log:
    contains: waiting for first consumer to be created before binding
explanation: >-
  With volumeBindingMode WaitForFirstConsumer a claim stays Pending on purpose until a pod that uses it is scheduled,
  so that the volume is made in that pod's zone.
references:
  - https://github.com/kubernetes-sigs/aws-ebs-csi-driver/pull/291
samples:
  fires:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger.waitforfirstconsumer, namespace: billing }
        involvedObject: { kind: PersistentVolumeClaim, name: ledger, namespace: billing }
        type: Normal
        reason: WaitForFirstConsumer
        message: waiting for first consumer to be created before binding
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
  quiet:
    - objects: |
        apiVersion: v1
        kind: Event
        metadata: { name: ledger.externalprovisioning, namespace: billing }
        involvedObject: { kind: PersistentVolumeClaim, name: ledger, namespace: billing }
        type: Normal
        reason: ExternalProvisioning
        message: waiting for a volume to be created, either by external provisioner "disk.csi.example.org" or manually created by system administrator
        count: 9
        firstTimestamp: "2024-03-12T10:00:00Z"
        lastTimestamp: "2024-03-12T10:12:00Z"
