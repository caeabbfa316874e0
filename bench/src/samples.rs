use std::time::Duration;

#[derive(Default)]
pub(crate) struct Samples(Vec<f64>);

impl Samples {
    pub(crate) fn push(&mut self, value: f64) {
        self.0.insert(self.0.partition_point(|&other| other < value), value);
    }

    pub(crate) fn push_ms(&mut self, time: Duration) {
        self.push(time.as_secs_f64() * 1000.0);
    }

    pub(crate) fn median(&self) -> f64 {
        self.percentile(50)
    }

    /// By nearest rank.
    pub(crate) fn percentile(&self, percent: usize) -> f64 {
        self.0[(self.0.len() * percent).div_ceil(100) - 1]
    }
}

/// The least-squares line through readings that were taken at equal steps.
pub(crate) struct Trend {
    /// Per step.
    pub(crate) slope: f64,
    pub(crate) standard_error: f64,
}

impl Trend {
    pub(crate) fn of(readings: &[f64]) -> Self {
        let count = readings.len() as f64;
        let (middle, mean) = ((count - 1.0) / 2.0, readings.iter().sum::<f64>() / count);
        let centred = || (0..).zip(readings).map(|(step, reading)| (f64::from(step) - middle, reading - mean));
        let spread: f64 = centred().map(|(x, _)| x * x).sum();
        let slope = centred().map(|(x, y)| x * y).sum::<f64>() / spread;
        let scatter: f64 = centred().map(|(x, y)| (y - slope * x).powi(2)).sum();
        Self { slope, standard_error: (scatter / (count - 2.0) / spread).sqrt() }
    }
}
