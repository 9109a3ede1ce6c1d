import type { ComponentType } from "preact";
import { PracticePage } from "../homework/practice-page.tsx";
import { MarkPage } from "../mark/page.tsx";
import { TryPage } from "../try/page.tsx";
import { TutorPage } from "../tutor/page.tsx";
import { WritePage } from "../write/page.tsx";
import type { PageProps } from "./route.ts";

export interface Page {
  path: string;
  name: string;
  View: ComponentType<PageProps>;
}

/** Reached only by a link. */
export const unlistedPages: Page[] = [{ path: "homework", name: "Homework", View: PracticePage }];

/** In the order of the navigation. The first is the home page. */
export const pages: [Page, ...Page[]] = [
  { path: "try", name: "Try it", View: TryPage },
  { path: "tutor", name: "Tutor", View: TutorPage },
  { path: "write", name: "Write a lesson", View: WritePage },
  { path: "mark", name: "Mark a class", View: MarkPage },
];
