// The page for an iframe: one figure, set by the URL.
import { applyState, stateInUrl } from './links.js';

const figure = document.createElement('leadshot-figure');
applyState(figure, stateInUrl());
document.body.append(figure);
