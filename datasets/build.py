"""Make the bundled tables from their sources. See docs/datasets.md."""

from pathlib import Path

import click

from recipes import counted, fraud, handout, measurements, sentiment, spam, train_test

_TABLES = Path(__file__).parent / "evallab_data" / "tables"


@click.command()
@click.argument("sources", type=click.Path(exists=True, file_okay=False, path_type=Path))
def build(sources: Path) -> None:
    """Rewrite the tables in datasets/evallab_data/tables from the files in SOURCES."""
    try:
        tables = {
            "handout": handout.handout(),
            "inbox": spam.inbox(sources),
            "spam": spam.spam(sources),
            "spam-words": spam.word_counts(sources),
            "breast-cancer": measurements.breast_cancer(),
            "credit-default": measurements.credit_default(sources),
            "fraud": fraud.fraud(),
            "reviews": sentiment.reviews(),
            "poems": sentiment.poems(sources),
            "digits": measurements.digits(),
            "antibody-tests": counted.antibody_tests(sources),
            "noun-rule": counted.noun_rule(sources),
            "train-test": train_test.train_test(sources),
            "validation": train_test.validation(sources),
            "cross-validation": train_test.cross_validation(sources),
        }
    except FileNotFoundError as error:
        raise click.ClickException(f"The source file {error.filename} is missing.") from error
    for name, table in tables.items():
        table.to_csv(_TABLES / f"{name}.csv", index=False, lineterminator="\n")
        click.echo(f"{name}: {len(table):,} rows")


if __name__ == "__main__":
    build()
