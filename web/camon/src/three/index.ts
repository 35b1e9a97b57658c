export { CamOnError, ProfileError, type Fault } from '../errors.ts';
export { CamOnControls } from './controls.ts';
export type { Camera, ControlsEvents, ControlsOptions, Level, ProfileOptions, Subject, Subjects } from './options.ts';
