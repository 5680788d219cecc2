import { mount } from '../shared/mount.tsx';
import { FileCheck } from './files/file-check.tsx';
import { Verifier } from './verifier.tsx';

mount(<Verifier FileCheck={FileCheck} />);
