import { createWinnaAdapter } from '../../sites/winna/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createWinnaAdapter());
