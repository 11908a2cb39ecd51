/** Whose words these are. Everything after ingest works on this, never on a path. */
export interface Identity {
  node?: string;
  /**
   * The program. Well-known ones have one name in every distribution: etcd, kube-apiserver, kube-controller-manager,
   * kube-scheduler, kube-proxy, kubelet, containerd, crio, docker, coredns, kernel, systemd, k3s, rke2, kubelite, and
   * the consoles of kubeadm, kops, kubectl and ansible. Any other goes by its container's name or its syslog tag.
   */
  component?: string;
  /** The systemd unit, without `.service`. */
  unit?: string;
  namespace?: string;
  pod?: string;
  container?: string;
  /** The container's restart number, where the bundle gives it. */
  restart?: number;
  /** The log of a container instance that had already ended. */
  previous?: boolean;
}
