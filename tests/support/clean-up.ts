import { afterAll, afterEach } from "vitest";
import { closeApps } from "./app";
import { closeDesktop } from "./desktop";

afterEach(closeApps);
afterAll(closeDesktop);
