import { setRecordVoice } from '../../words/voice.ts';
import { mount } from '../shared/mount.tsx';
import { Verifier } from './verifier.tsx';

setRecordVoice(true);
mount(<Verifier />);
