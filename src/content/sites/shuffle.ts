import { createShuffleAdapter } from '../../sites/shuffle/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createShuffleAdapter());
