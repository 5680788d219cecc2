import { setRecordVoice } from '../../words/voice.ts';
import { mount } from '../shared/mount.tsx';
import { FileCheck } from './files/file-check.tsx';
import { Verifier } from './verifier.tsx';

setRecordVoice(true);
mount(<Verifier FileCheck={FileCheck} />);
