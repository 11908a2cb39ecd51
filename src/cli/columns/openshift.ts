// Most of these are what the kinds' CRDs ask for, since a bundle may hold the objects without their CRD.
import { listAt, textAt } from "../../kube/fields.ts";
import { conditionOf, timeAt } from "../../kube/objects.ts";
import { latest } from "../../model/times.ts";
import { showAge } from "../moments.ts";
import { AGE, type Cell, condition, count, each, first, firstFew, type Layout, PHASE, since } from "./cells.ts";

/** The gravest first. */
const TROUBLES = Object.entries({ Available: "False", Degraded: "True", Progressing: "True" });

const operatorMessage: Cell = (operator) => {
  const [type = ""] = TROUBLES.find(([each, bad]) => conditionOf(operator, each)?.status === bad) ?? [];
  const trouble = conditionOf(operator, type);
  return textAt(trouble, "message") ?? textAt(trouble, "reason");
};

const lastTagged: Cell = ({ body }, now) => {
  const tags = listAt(body, "status", "tags").flatMap((tag) => listAt(tag, "items"));
  return showAge(now - (latest(tags.map((tag) => timeAt(tag, "created"))) ?? NaN));
};

const ofCondition = (type: string, field: string): string => `.status.conditions[?(@.type=="${type}")].${field}`;
const ofMachine = (part: string, name: string): Cell => first(`.metadata.${part}['machine.openshift.io/${name}']`);

export const OPENSHIFT_LAYOUTS: Record<string, Layout> = {
  ClusterOperator: {
    cells: {
      VERSION: first('.status.versions[?(@.name=="operator")].version'),
      AVAILABLE: condition("Available"),
      PROGRESSING: condition("Progressing"),
      DEGRADED: condition("Degraded"),
      SINCE: since(ofCondition("Available", "lastTransitionTime")),
      MESSAGE: operatorMessage,
    },
  },
  ClusterVersion: {
    cells: {
      VERSION: first('.status.history[?(@.state=="Completed")].version'),
      AVAILABLE: condition("Available"),
      PROGRESSING: condition("Progressing"),
      FAILING: condition("Failing"),
      SINCE: since(ofCondition("Progressing", "lastTransitionTime")),
      STATUS: first(ofCondition("Progressing", "message")),
    },
  },
  MachineConfigPool: {
    cells: {
      CONFIG: first(".status.configuration.name"),
      UPDATED: condition("Updated"),
      UPDATING: condition("Updating"),
      DEGRADED: condition("Degraded"),
      MACHINECOUNT: count("machineCount"),
      READYMACHINECOUNT: count("readyMachineCount"),
      UPDATEDMACHINECOUNT: count("updatedMachineCount"),
      DEGRADEDMACHINECOUNT: count("degradedMachineCount"),
      AGE,
    },
  },
  MachineConfig: {
    cells: {
      GENERATEDBYCONTROLLER: first(
        ".metadata.annotations['machineconfiguration.openshift.io/generated-by-controller-version']",
      ),
      IGNITIONVERSION: first(".spec.config.ignition.version"),
      AGE,
    },
  },
  Machine: {
    cells: {
      PHASE,
      TYPE: ofMachine("labels", "instance-type"),
      REGION: ofMachine("labels", "region"),
      ZONE: ofMachine("labels", "zone"),
      AGE,
    },
    wide: {
      NODE: first(".status.nodeRef.name"),
      PROVIDERID: first(".spec.providerID"),
      STATE: ofMachine("annotations", "instance-state"),
    },
  },
  MachineSet: {
    cells: {
      DESIRED: first(".spec.replicas"),
      CURRENT: count("replicas"),
      READY: count("readyReplicas"),
      AVAILABLE: count("availableReplicas"),
      AGE,
    },
  },
  ClusterServiceVersion: {
    cells: {
      DISPLAY: first(".spec.displayName"),
      VERSION: first(".spec.version"),
      REPLACES: first(".spec.replaces"),
      PHASE,
    },
  },
  Subscription: {
    cells: { PACKAGE: first(".spec.name"), SOURCE: first(".spec.source"), CHANNEL: first(".spec.channel") },
  },
  CatalogSource: {
    cells: {
      DISPLAY: first(".spec.displayName"),
      TYPE: first(".spec.sourceType"),
      PUBLISHER: first(".spec.publisher"),
      AGE,
    },
  },
  InstallPlan: {
    cells: {
      CSV: first(".spec.clusterServiceVersionNames[0]"),
      APPROVAL: first(".spec.approval"),
      APPROVED: first(".spec.approved"),
    },
  },
  DeploymentConfig: {
    cells: {
      REVISION: count("latestVersion"),
      DESIRED: first(".spec.replicas"),
      CURRENT: count("updatedReplicas"),
      "TRIGGERED BY": each(".spec.triggers[*].type"),
    },
  },
  BuildConfig: {
    cells: { TYPE: first(".spec.strategy.type"), FROM: first(".spec.source.type"), LATEST: count("lastVersion") },
  },
  ImageStream: {
    cells: {
      "IMAGE REPOSITORY": first(".status['publicDockerImageRepository','dockerImageRepository']"),
      TAGS: ({ body }) => firstFew(listAt(body, "status", "tags").flatMap((tag) => textAt(tag, "tag") ?? [])),
      UPDATED: lastTagged,
    },
  },
};
