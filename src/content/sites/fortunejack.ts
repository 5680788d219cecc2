import { createFortuneJackAdapter } from '../../sites/fortunejack/adapter.ts';
import { startRecorder } from '../start-recorder.ts';

startRecorder(createFortuneJackAdapter());
