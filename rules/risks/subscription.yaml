title: Operator subscriptions
role: risk
area: operator
platform: openshift
each:
  object: { kind: Subscription }
needs: status
fail:
  - where: [{ field: "status.conditions[type=ResolutionFailed].status", is: "True" }]
    says: Subscription {namespace}/{name} cannot be resolved, which holds up every operator in its namespace
  - where: [{ field: "status.conditions[type=InstallPlanFailed].status", is: "True" }]
    says: Subscription {namespace}/{name} is stuck on an install plan that failed
warn:
  - where: [{ field: "status.conditions[type=CatalogSourcesUnhealthy].status", is: "True" }]
    says: Subscription {namespace}/{name} depends on a catalog that is unhealthy or gone
    fix: Run `{kubectl} get catalogsources -A`, and mend the catalog or move the subscription to another.
  - where:
      - { field: "status.conditions[type=InstallPlanPending].reason", is: RequiresApproval }
      - { field: "status.conditions[type=InstallPlanPending].status", is: "True" }
    says: Subscription {namespace}/{name} has an update that waits for approval
    fix: Find it with `{kubectl} get installplans -n {namespace}`, and set its `spec.approved` to true when you want it.
  - where:
      - { field: "status.conditions[type=InstallPlanMissing].status", is: "True" }
      - { field: status.state, excludes: AtLatestKnown }
    says: Subscription {namespace}/{name} waits for an install plan that does not exist
pass: No operator subscription is stuck ({count} checked)
explanation: The operator stays at its version, and one that is too old can stop the cluster's next upgrade.
fix: The condition's message says what is in the way. Read it with `{kubectl} describe subscriptions.operators.coreos.com -n {namespace} {name}`.
collect: Run `{kubectl} get subscriptions.operators.coreos.com -A -o yaml`.
references:
  - https://github.com/operator-framework/api/blob/149a621385f724bac40499ff69f7feb98396151c/pkg/operators/v1alpha1/subscription_types.go
samples:
  fires:
    - gives: "fail: Subscription logging/loki cannot be resolved, which holds up every operator in its namespace"
      objects: |
        apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata: { name: loki, namespace: logging }
        status:
          conditions: [{ type: ResolutionFailed, status: "True", reason: ConstraintsNotSatisfiable }]
    - gives: "warn: Subscription logging/loki has an update that waits for approval"
      objects: |
        apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata: { name: loki, namespace: logging }
        status:
          state: UpgradePending
          conditions: [{ type: InstallPlanPending, status: "True", reason: RequiresApproval }]
  quiet:
    - note: the plan of a finished installation was cleaned up
      objects: |
        apiVersion: operators.coreos.com/v1alpha1
        kind: Subscription
        metadata: { name: loki, namespace: logging }
        status:
          state: AtLatestKnown
          conditions: [{ type: CatalogSourcesUnhealthy, status: "False" }, { type: InstallPlanMissing, status: "True" }]
