title: "{pod} fails its probes"
role: symptom
area: workload
per: pod
when:
  any:
    - event: { reason: Unhealthy, contains: probe failed }
    - log: { contains: Probe failed, matches: 'probeType="(?:Liveness|Readiness)" pod="(?P<pod>[\w./-]+)"' }
    - log: { contains: probe for, matches: 'probe for "(?P<pod>[\w.-]+?)_(?P<namespace>[\w-]+)\(.* failed' }
atLeast: 3
confidence: possible
asserts: probe.failing
explanation: The kubelet's health checks of the container fail, so it gets no traffic and may be restarted.
collect: >-
  Collect the probe's settings and the container's log: `kubectl describe pod -n {namespace} {pod}` and `kubectl logs -n
  {namespace} {pod}`.
references:
  - https://github.com/kubernetes/kubernetes/issues/111517
samples:
  fires:
    - component: kubelet
      log: |
        I0312 10:00:10.000000     901 prober.go:107] "Probe failed" probeType="Readiness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 503"
        I0312 10:00:20.000000     901 prober.go:107] "Probe failed" probeType="Readiness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 503"
        I0312 10:00:30.000000     901 prober.go:107] "Probe failed" probeType="Readiness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 503"
  quiet:
    - note: one failure while it starts
      component: kubelet
      log: |
        I0312 10:00:10.000000     901 prober.go:107] "Probe failed" probeType="Readiness" pod="billing/ledger-0" containerName="ledger" probeResult="failure" output="HTTP probe failed with statuscode: 503"
