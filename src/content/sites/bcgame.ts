import { createBcGameAdapter } from '../../sites/bcgame/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createBcGameAdapter());
