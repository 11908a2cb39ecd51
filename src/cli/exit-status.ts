export const EXIT_STATUS = { failed: 1, wrongUsage: 2, incidentFound: 3 } as const;
