import { enhancePage } from "./page.ts";

enhancePage();
