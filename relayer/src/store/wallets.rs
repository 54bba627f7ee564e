//! Which wallet each user has proven, and the single-use links that prove one.

use parlor_client::Pubkey;

use super::{Columns, Result, Store};

#[derive(Clone, Debug)]
pub struct Link {
    pub user: u64,
    pub name: String,
    pub expires_at: i64,
}

impl Store {
    pub async fn wallet(&self, user: u64) -> Result<Option<Pubkey>> {
        let row = sqlx::query("SELECT wallet FROM wallets WHERE user_id = ?")
            .bind(user as i64)
            .fetch_optional(&self.pool)
            .await?;
        row.map(|row| row.parsed("wallet")).transpose()
    }

    pub async fn wallet_user(&self, wallet: &Pubkey) -> Result<Option<u64>> {
        let select = sqlx::query("SELECT user_id FROM wallets WHERE wallet = ?").bind(wallet.to_string());
        select.fetch_optional(&self.pool).await?.map(|row| row.number("user_id")).transpose()
    }

    pub async fn save_link(&self, token_hash: &str, link: &Link, now: i64) -> Result<()> {
        sqlx::query("DELETE FROM links WHERE expires_at <= ?").bind(now).execute(&self.pool).await?;
        sqlx::query("INSERT INTO links (token_hash, user_id, name, expires_at) VALUES (?, ?, ?, ?)")
            .bind(token_hash)
            .bind(link.user as i64)
            .bind(&link.name)
            .bind(link.expires_at)
            .execute(&self.pool)
            .await?;
        Ok(())
    }

    pub async fn link(&self, token_hash: &str) -> Result<Option<Link>> {
        let row =
            sqlx::query("SELECT * FROM links WHERE token_hash = ?").bind(token_hash).fetch_optional(&self.pool).await?;
        row.map(|row| {
            Ok(Link { user: row.number("user_id")?, name: row.text("name")?, expires_at: row.signed("expires_at")? })
        })
        .transpose()
    }

    /// Spends the link and all the user's others, and makes `wallet` theirs alone. False if it was already spent.
    pub async fn use_link(&self, token_hash: &str, user: u64, wallet: &Pubkey) -> Result<bool> {
        let mut sql = self.pool.begin().await?;
        if sqlx::query("DELETE FROM links WHERE token_hash = ?")
            .bind(token_hash)
            .execute(&mut *sql)
            .await?
            .rows_affected()
            == 0
        {
            return Ok(false);
        }
        sqlx::query("DELETE FROM links WHERE user_id = ?").bind(user as i64).execute(&mut *sql).await?;
        sqlx::query("REPLACE INTO wallets (user_id, wallet) VALUES (?, ?)")
            .bind(user as i64)
            .bind(wallet.to_string())
            .execute(&mut *sql)
            .await?;
        sql.commit().await?;
        Ok(true)
    }
}
