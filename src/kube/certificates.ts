import { X509Certificate } from "node:crypto";

/** What may be known of a certificate. Its dates are in RFC 3339. */
export type Certificate = { subject: string; issuer: string; notBefore: string; notAfter: string };

const PEM = /-----BEGIN CERTIFICATE-----[\s\w+/=]+-----END CERTIFICATE-----/g;
/** Each service account's Secret holds the same few authorities, and OpenSSL is slow to read one. */
const SEEN = { certificates: new Map<string, Certificate | undefined>(), most: 2000 };

function readCertificate(pem: string): Certificate | undefined {
  try {
    const { subject = "", issuer = "", validFrom, validTo } = new X509Certificate(pem);
    const stamp = (date: string): string => new Date(date).toISOString().replace(".000", "");
    return {
      subject: subject.replaceAll("\n", ", "),
      issuer: issuer.replaceAll("\n", ", "),
      notBefore: stamp(validFrom),
      notAfter: stamp(validTo),
    };
  } catch {
    // A collector may have cut it short, or written over a part of it.
    return undefined;
  }
}

/** The annotations and labels with which a controller marks a Secret whose certificate it renews. */
const RENEWERS: [mark: RegExp, renewer: string][] = [
  [/^cert-manager\.io\/certificate-name$/, "cert-manager"],
  [/^auth\.openshift\.io\/certificate-not-after$|^service\.\w+\.openshift\.io\/expiry$/, "an OpenShift operator"],
  [/^olmcahash$|^olm\.managed$/, "the Operator Lifecycle Manager"],
  [/^listener\.cattle\.io\/fingerprint$/, "Rancher's listener"],
];

/** Who renews a Secret's certificate, by the keys of its annotations and labels. */
export function renewerBy(marks: string[]): string | undefined {
  return RENEWERS.find(([mark]) => marks.some((each) => mark.test(each)))?.[1];
}

/** The certificates in a PEM text, in its order. */
export function certificatesIn(text: string): Certificate[] {
  const { certificates, most } = SEEN;
  return (text.match(PEM) ?? []).flatMap((pem) => {
    if (certificates.size >= most) certificates.clear();
    if (!certificates.has(pem)) certificates.set(pem, readCertificate(pem));
    return certificates.get(pem) ?? [];
  });
}
