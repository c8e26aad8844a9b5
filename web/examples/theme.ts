import { rememberedTheme } from '../demo/theme.js';

document.documentElement.dataset.theme = rememberedTheme();
