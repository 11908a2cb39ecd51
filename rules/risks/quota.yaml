title: Resource quotas
role: risk
area: admission
each: { reading: quota }
per: [namespace, name]
warn:
  where: [{ field: percent, above: 89 }]
  says: ResourceQuota {namespace}/{name} has {used} of {hard} {resource} in use
pass: "No resource quota is nearly used: the fullest, {namespace}/{name}, has {used} of {hard} {resource} in use"
explanation: The API server refuses what would go over the quota, and a rollout needs room for its extra pods.
fix: Raise it with `{kubectl} edit resourcequota -n {namespace} {name}`, or remove what the namespace no longer needs.
collect: Run `{kubectl} get resourcequotas -A -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/main/content/en/docs/concepts/policy/resource-quotas.md
samples:
  fires:
    - gives: "warn: ResourceQuota shop/compute has 3900Mi of 4Gi requests.memory in use"
      objects: |
        apiVersion: v1
        kind: ResourceQuota
        metadata: { name: compute, namespace: shop }
        status: { hard: { pods: "20", requests.memory: 4Gi }, used: { pods: "9", requests.memory: 3900Mi } }
  quiet:
    - note: a limit of 0 forbids something on purpose
      objects: |
        apiVersion: v1
        kind: ResourceQuota
        metadata: { name: objects, namespace: shop }
        status: { hard: { pods: "20", services.nodeports: "0" }, used: { pods: "9", services.nodeports: "0" } }
