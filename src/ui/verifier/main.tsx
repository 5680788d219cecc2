import { mount } from '../shared/mount.tsx';
import { Verifier } from './verifier.tsx';

mount(<Verifier />);
