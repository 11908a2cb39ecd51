import type { JSX } from "preact";

export function Loading({ error }: { error: Error | undefined }): JSX.Element {
  return (
    <p class="empty" role="status">
      {error
        ? `This part of the report could not be unpacked. The file may be damaged. (${error.message})`
        : "Unpacking…"}
    </p>
  );
}
