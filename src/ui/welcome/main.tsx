import { mount } from '../shared/mount.tsx';
import { Welcome } from './welcome.tsx';

mount(<Welcome />);
