title: Version skew
role: risk
area: kubelet
each: { reading: version-skew }
per: [program, version]
fail:
  - where: [{ field: behind, below: 0 }]
    says: "{program} {version} on {name} is newer than the API server, which is {server}"
    fix: Upgrade the control plane first, or take the {program} back to {server}.
  - where: [{ field: margin, below: 0 }]
    says: "{program} {version} on {name} is {behind} minor versions behind the API server, and only {allowed} are supported"
warn:
  where: [{ field: margin, is: 0 }]
  says: "{program} {version} on {name} is as far behind the API server's {server} as is supported, which bars the next upgrade"
pass: "Version skew leaves room for the next upgrade: the furthest behind is {program} {version}, with the API server at {server}"
explanation: Kubernetes tests its programs against each other only within its version skew policy.
fix: Bring the {program} up to {server} before the control plane is upgraded again.
collect: Run `{kubectl} version` and `{kubectl} get nodes -o yaml`.
references:
  - https://github.com/kubernetes/website/blob/01bc09751ea95187842d07b12453df0eba104622/content/en/releases/version-skew-policy.md
samples:
  fires:
    - gives: "warn: kubelet 1.27 on node-a is as far behind the API server's 1.30 as is supported, which bars the next upgrade"
      objects: |
        NAME     STATUS   ROLES           AGE   VERSION
        cp-1     Ready    control-plane   90d   v1.30.4
        node-a   Ready    <none>          90d   v1.27.9
    - gives: "fail: kubelet 1.24 on node-a is 3 minor versions behind the API server, and only 2 are supported"
      objects: |
        NAME     STATUS   ROLES           AGE   VERSION
        cp-1     Ready    control-plane   90d   v1.27.9
        node-a   Ready    <none>          90d   v1.24.17
    - - gives: "fail: kubelet 1.31 on node-a is newer than the API server, which is 1.30"
        objects: |
          NAME     STATUS   ROLES    AGE   VERSION
          node-a   Ready    <none>   90d   v1.31.2-eks-94953ac
      - config: cluster-version
        text: |
          Client Version: v1.32.0
          Server Version: v1.30.6-eks-7f9249a
  quiet:
    - - note: the server was upgraded since its first start
        component: kube-apiserver
        node: cp-1
        log: |
          I0304 08:00:00.000000       1 server.go:150] Version: v1.33.5
          I0304 09:00:00.000000       1 server.go:150] Version: v1.34.3
      - objects: |
          NAME     STATUS   ROLES    AGE   VERSION
          node-a   Ready    <none>   90d   v1.34.3
    - objects: |
        NAME     STATUS   ROLES           AGE   VERSION
        cp-1     Ready    control-plane   90d   v1.30.4
        node-a   Ready    <none>          90d   v1.28.9
    - note: the client's version says nothing of the server's
      gives: "not-collected: Version skew"
      config: cluster-version
      text: "Client Version: v1.32.0"
