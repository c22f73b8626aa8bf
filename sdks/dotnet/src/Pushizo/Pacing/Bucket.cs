namespace Pushizo.Pacing;

/// <summary>The client's copy of a token bucket on the server. Times are seconds on a steady clock.</summary>
internal sealed class Bucket(double refillSeconds)
{
    /// <summary>The refill of this much time is left unspent, to absorb jitter.</summary>
    private const double Reserve = 0.1;

    /// <summary>A 429 shows that others spend too. A deeper reserve lets each see the level fall before it is empty.</summary>
    private const double SharedReserve = 0.7;
    private const double SharedFor = 60;

    private int _limit;
    private double _tokens;
    private double _updatedAt;
    private double _sharedUntil = double.NegativeInfinity;

    private double Rate => _limit / refillSeconds;

    public double Delay(double now) =>
        _limit == 0 ? 0 : (1 + Math.Floor(Rate * (now < _sharedUntil ? SharedReserve : Reserve)) - TokensAt(now)) / Rate;

    public void Take(double now) => (_tokens, _updatedAt) = (TokensAt(now) - 1, now);

    public void Correct(RateLimit told, int inFlight, double now)
    {
        // A known bucket is only ever lowered: fewer tokens than the copy has means that someone else is spending too.
        _tokens = told.Limit == _limit ? Math.Min(TokensAt(now), told.Remaining) : told.Remaining - inFlight;
        (_limit, _updatedAt) = (told.Limit, now);
    }

    public void MarkShared(double now) => _sharedUntil = now + SharedFor;

    private double TokensAt(double now) => Math.Min(_limit, _tokens + ((now - _updatedAt) * Rate));
}
