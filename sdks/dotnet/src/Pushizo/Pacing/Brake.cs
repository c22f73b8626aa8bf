namespace Pushizo.Pacing;

/// <summary>After a 429, pauses for the hint, resumes at half the rate that was getting through, and then speeds up.</summary>
internal sealed class Brake
{
    /// <summary>A 429 after little traffic says little about the limit, so the traffic counts as at least this.</summary>
    private const double LeastMeasuredRate = 10;
    private const double SlowestRate = 0.5;
    private const double DoublingSeconds = 4;

    /// <summary>Timers fire late, so requests may catch up by this much.</summary>
    private const double CatchUpSeconds = 0.02;

    private double _rate = double.PositiveInfinity;
    private double _appliedAt = double.NegativeInfinity;
    private double _resumesAt;
    private double _nextAt;

    /// <summary>A count that fades by 1/e each second, which makes it the recent rate.</summary>
    private double _accepted;
    private double _acceptedAt;

    public double Delay(double now) => _nextAt - now;

    public void Take(double now) => _nextAt = Math.Max(_nextAt, now - CatchUpSeconds) + (1 / AllowedRate(now));

    public void Accept(double now) => (_accepted, _acceptedAt) = (AcceptedRate(now) + 1, now);

    public void Reject(double pause, double startedAt, double now)
    {
        // Requests that were already on the wire at the last cut tell nothing new about the rate.
        if (startedAt > _appliedAt)
        {
            var measured = Math.Max(AcceptedRate(now), LeastMeasuredRate);
            _rate = Math.Max(Math.Min(AllowedRate(now), measured) / 2, SlowestRate);
            _appliedAt = now;
        }

        _resumesAt = Math.Max(_resumesAt, now + pause);
        _nextAt = Math.Max(_nextAt, _resumesAt);
    }

    private double AllowedRate(double now) => _rate * Math.Pow(2, Math.Max(0, now - _resumesAt) / DoublingSeconds);

    private double AcceptedRate(double now) => _accepted * Math.Exp(_acceptedAt - now);
}
