title: An API server was shut down, and no other took its clients
role: change
area: apiserver
component: kube-apiserver
when:
  any:
    - event:
        reason: [ShutdownInitiated, TerminationStart, TerminationStoppedServing, HTTPServerStoppedListening]
        namespace: ^(openshift-kube-apiserver|default|kube-system)$
    - log: { component: kube-apiserver, contains: shutdown event, matches: 'name="(?:ShutdownInitiated|HTTPServerStoppedListening)"' }
    - log: { component: kube-apiserver, contains: Shutting down kubernetes service endpoint reconciler }
confidence: likely
asserts: apiserver.shutdown
explanation: >-
  The API server was asked to stop, as it is for a new revision, an upgrade or the end of a bootstrap. That is routine
  while another replica serves. With none, every client is refused until it is back.
verify: See how many were serving with `kubectl get endpoints kubernetes -n default`.
fix: Nothing, if this was an installation or a planned restart. Otherwise restart one API server at a time.
references:
  - https://github.com/kubernetes/kubernetes/issues/131052
  - https://github.com/kubernetes/kubernetes/issues/111517
samples:
  fires:
    - component: kube-apiserver
      log: |
        I0312 10:00:10.000000       1 genericapiserver.go:548] "[graceful-termination] shutdown event" name="ShutdownInitiated"
  quiet:
    - component: kube-apiserver
      log: |
        I0312 10:00:10.000000       1 genericapiserver.go:690] [graceful-termination] waiting for shutdown to be initiated
