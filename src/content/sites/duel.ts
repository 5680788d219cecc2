import { createDuelAdapter } from '../../sites/duel/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createDuelAdapter());
