export { CamOnError, ProfileError, type Fault } from '../errors.ts';
export { CamOnControls } from './controls.ts';
export type { Camera, ControlsEvents, ControlsOptions, Level, Subject, Subjects } from './options.ts';
