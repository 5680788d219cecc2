import { createStakeAdapter } from '../../sites/stake/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createStakeAdapter());
