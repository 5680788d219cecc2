import { speakOfRecord } from '../../words/voice.ts';
import { mount } from '../shared/mount.tsx';
import { Verifier } from './verifier.tsx';

speakOfRecord(true);
mount(<Verifier />);
