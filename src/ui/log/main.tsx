import { wakeBackground } from '../sessions/live.ts';
import { mount } from '../shared/mount.tsx';
import { Log } from './log.tsx';

mount(<Log />);
wakeBackground();
