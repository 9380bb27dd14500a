import type { Action } from "../bindings/sliding/Action";
import type { Event } from "../bindings/sliding/Event";
import type { View } from "../bindings/sliding/View";

export type { Action, Event, View };

/** Sends an action to the engine, after all earlier ones. */
export type Act = (action: Action) => void;

/** Brings one part of the screen up to date. */
export type Draw = (view: View) => void;
