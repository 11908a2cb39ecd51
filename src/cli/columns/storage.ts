import { textAt, wordsAt } from "../../kube/fields.ts";
import { qualifiedName } from "../../kube/objects.ts";
import { isTerminating, phaseOf } from "../../kube/pods.ts";
import { AGE, type Cell, type Cells, each, first, howMany, type Layout, orDefault } from "./cells.ts";

const SHORT_MODES = new Map([
  ["ReadWriteOnce", "RWO"],
  ["ReadOnlyMany", "ROX"],
  ["ReadWriteMany", "RWX"],
  ["ReadWriteOncePod", "RWOP"],
]);

function accessModes(part: "spec" | "status"): Cell {
  return ({ body }) =>
    wordsAt(body, part, "accessModes")
      .map((mode) => SHORT_MODES.get(mode) ?? mode)
      .join(",");
}

const STATUS: Cell = (object) => (isTerminating(object) ? "Terminating" : phaseOf(object));
const CLASSES: Cells = {
  STORAGECLASS: first(".spec.storageClassName"),
  VOLUMEATTRIBUTESCLASS: first(".spec.volumeAttributesClassName"),
};
const VOLUME_MODE: Cells = { VOLUMEMODE: first(".spec.volumeMode") };

const claim: Cell = ({ body }) => {
  const [namespace, name] = ["namespace", "name"].map((field) => textAt(body, "spec", "claimRef", field));
  return qualifiedName({ namespace, name });
};

export const STORAGE_LAYOUTS: Record<string, Layout> = {
  PersistentVolume: {
    cells: {
      CAPACITY: first(".spec.capacity.storage"),
      "ACCESS MODES": accessModes("spec"),
      "RECLAIM POLICY": first(".spec.persistentVolumeReclaimPolicy"),
      STATUS,
      CLAIM: claim,
      ...CLASSES,
      REASON: first(".status.reason"),
      AGE,
    },
    wide: VOLUME_MODE,
  },
  PersistentVolumeClaim: {
    cells: {
      STATUS,
      VOLUME: first(".spec.volumeName"),
      CAPACITY: first(".status.capacity.storage"),
      "ACCESS MODES": accessModes("status"),
      ...CLASSES,
      AGE,
    },
    wide: VOLUME_MODE,
  },
  StorageClass: {
    cells: {
      PROVISIONER: first(".provisioner"),
      RECLAIMPOLICY: orDefault(".reclaimPolicy", "Delete"),
      VOLUMEBINDINGMODE: orDefault(".volumeBindingMode", "Immediate"),
      ALLOWVOLUMEEXPANSION: orDefault(".allowVolumeExpansion", false),
      AGE,
      DEFAULT: first(String.raw`.metadata.annotations.storageclass\.kubernetes\.io/is-default-class`),
    },
  },
  VolumeAttachment: {
    cells: {
      ATTACHER: first(".spec.attacher"),
      PV: first(".spec.source.persistentVolumeName"),
      NODE: first(".spec.nodeName"),
      ATTACHED: orDefault(".status.attached", false),
      AGE,
    },
  },
  CSINode: { cells: { DRIVERS: howMany(".spec.drivers[*]"), AGE } },
  CSIDriver: {
    cells: {
      ATTACHREQUIRED: orDefault(".spec.attachRequired", true),
      PODINFOONMOUNT: orDefault(".spec.podInfoOnMount", false),
      STORAGECAPACITY: orDefault(".spec.storageCapacity", false),
      TOKENREQUESTS: each(".spec.tokenRequests[*].audience"),
      REQUIRESREPUBLISH: orDefault(".spec.requiresRepublish", false),
      MODES: each(".spec.volumeLifecycleModes[*]"),
      AGE,
    },
  },
};
